"""Ama's phone, which goes from one set position to the next without loading the page again."""

from tests.harness.browser.phone import PHONE, Phone
from tests.harness.browser.playing import go_home, join_by_code, set_camera
from tests.harness.browser.touch import Hand


class BoardPlayer:
    def __init__(self, browser, server, *, light):
        self._server, self._light, self._guest = server, light, server.guest("Ama")
        settings = {"auto": False, "light": light}
        self.phone = Phone(
            browser, server.url, guest=self._guest, settings=settings, device_scale_factor=2
        )
        if not light:
            self.phone.open("/play")["start"].click()
            self.phone.shows(renderer="canvas")

    def sit(self, position, die=None, camera="From above", rules="hard"):
        """Gives the phone and a hand on it, once the board can be touched."""
        phone, server = self.phone, self._server
        others = [server.guest(name) for name in ("Kofi", "Efua", "Yaw")[: position.count(":") - 1]]
        game = server.put(server.game([self._guest, *others], rules, position, die))
        phone.page.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
        if self._light:
            phone.open(f"/t/{game.code}").shows(position=position)
        else:
            set_camera(phone, camera)
            go_home(phone)
            join_by_code(phone, game.code)
            Hand(phone.shows(position=position, renderer="canvas")).sees(moving="no")
        phone.wait_for_tap_shield()
        return phone, Hand(phone).ready() if die else Hand(phone)
