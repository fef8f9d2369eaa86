"""The rules: a module for each phase and mechanism. They read state, roll dice and emit events."""
