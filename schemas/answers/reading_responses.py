"""Schemas that describe the response of `POST /v1/readings`, for OpenAPI."""

from marshmallow import fields

from schemas.answers.responses import Open, QuestionSchema, many, number, text, texts


class RoleChoiceSchema(Open):
    value = text("An answer is a `key`, a colon and this value.")
    label = text()


class _Role(Open):
    role = text("What it is taken for, such as player, hand, totals or ignored.")
    label = text("The role, in the requested language.")
    key = text("The start of an answer that gives it another role.")
    menu = text("Which of `menus` has its other roles.")


class ColumnRoleSchema(_Role):
    index = number("The column's position, counted from 0.")


class RowRoleSchema(_Role):
    line = number("The row's first line in the file's text.")


class TableSettingSchema(Open):
    name = text("figures, order, pairs or page.")
    key = text("The start of an answer that changes it.")
    value = text()
    choices = many(RoleChoiceSchema)


class TableReadingSchema(Open):
    layout = text("row_per_hand, row_per_player or row_per_hand_and_player.")
    match = number("The number of its match. Null if the table only repeats another.", null=True)
    players = texts("In order of play.")
    header = number("The line of the table's header, or of its first row if it has none.")
    columns = many(ColumnRoleSchema)
    rows = many(RowRoleSchema)
    settings = many(TableSettingSchema)


class ReadingSchema(Open):
    format = text("The uploaded file's format: json, log, csv, xlsx, ods or xls.")
    separator = text("What separates the cells in a sheet's text. Null otherwise.", null=True)
    tables = many(TableReadingSchema, "One for each page of each match. Empty if it is unreadable.")
    questions = many(QuestionSchema, "While any are open, `tables` shows their first choices.")
    answers = texts("Those of the request's answers that apply to this sheet.")
    menus = fields.Dict(values=fields.List(fields.Nested(RoleChoiceSchema)), required=True)
