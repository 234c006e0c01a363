"""The few widgets that the screens use. Each draws itself and registers its control."""
