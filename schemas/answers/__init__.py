"""The API's responses: functions that build them, and schemas that describe them."""
