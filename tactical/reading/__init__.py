"""Files as people type them: YAML in, and errors that say where and why."""
