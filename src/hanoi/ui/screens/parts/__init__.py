"""Holds the parts that the screens of more than one package are put together from."""
