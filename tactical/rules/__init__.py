"""The rules, grouped by topic. They read state, roll dice and emit events."""
