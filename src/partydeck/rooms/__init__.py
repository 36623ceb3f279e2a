"""Games under way: who sits where, on which device, with clocks, bots, storage and the websocket."""
