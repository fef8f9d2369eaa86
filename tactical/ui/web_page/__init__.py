"""A battle as one web page, which needs no other file and no network."""
