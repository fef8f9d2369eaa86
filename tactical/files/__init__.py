"""Files as people type them: finding, reading and writing them, with errors that say where and why."""
