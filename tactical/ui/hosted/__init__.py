"""A battle between people at different keyboards: its screens, a guest's small app, and the running of those apps."""
