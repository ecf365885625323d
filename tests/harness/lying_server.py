"""For Server(setup="tests.harness.lying_server:lie"): a server whose second throw is always a 6."""

from ghana_ludo.table.dice import Dice


def lie(services):
    honest = Dice.throw

    def throw(self, value, power):
        dice, face = honest(self, value, power)
        return dice, 6 if dice.throws == 2 else face

    Dice.throw = throw
