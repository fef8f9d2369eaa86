"""What a person is told about a choice: the harm that it should deal and take, and plans that differ in intent."""
