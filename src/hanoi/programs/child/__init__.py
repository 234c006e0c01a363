"""The inside of the child process. It imports little, since a class takes hundreds of them."""
