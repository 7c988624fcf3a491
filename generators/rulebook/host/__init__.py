"""Serves a built site and the live table's relay. It knows no rules."""
