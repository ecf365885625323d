"""The online flows. Internal.

Each browser tab has its own `NavigationState`, `PlayerState`, `TableState`, `LobbyState`,
`ClubState` and `CupState`, joined by a `Session`. Tabs share one `Worker`, with its `LiveTables`,
`TableTimers`, `Matchmaker`, `GroupResults`, and `PolledPages` for clubs and cups.
All of them write to the database, through `server`, before they show anything.
"""
