"""The online flows. Internal.

Each browser tab has its own `NavigationState`, `PlayerState`, `TableState`, `LobbyState`,
`ClubState` and `CupState`, joined by a `Session`. Tabs share one `Worker`, whose parts are in
`shared`. All of them write to the database, through `server`, before they show anything.
"""
