"""Every use of Reflex's internals. Reflex is pinned exactly because of these. Internal."""
