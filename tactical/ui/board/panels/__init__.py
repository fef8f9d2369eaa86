"""What the bars and the side column say, as rows of text."""
