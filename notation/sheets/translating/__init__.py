"""Translate a sheet's keywords into English before it is read, and leave its names unchanged."""
