"""Small Data safety forms, written with Play's literal ids."""

from policycheck.checks.data_safety.form import Form, Row

HEADER = (
    "Question ID (machine readable),Response ID (machine readable),Response value,"
    "Answer requirement,Human-friendly question label"
)
ANY = "PSL_DATA_COLLECTION_COLLECTS_PERSONAL_DATA"
PRECISE = ("PSL_DATA_TYPES_LOCATION", "PSL_PRECISE_LOCATION")
APPROX = ("PSL_DATA_TYPES_LOCATION", "PSL_APPROX_LOCATION")
DEVICE_ID = ("PSL_DATA_TYPES_IDENTIFIERS", "PSL_DEVICE_ID")
FITNESS = ("PSL_DATA_TYPES_HEALTH_AND_FITNESS", "PSL_FITNESS")
OTHER_INFO = ("PSL_DATA_TYPES_PERSONAL", "PSL_OTHER_PERSONAL")


def usage(row, question="PSL_DATA_USAGE_COLLECTION_AND_SHARING"):
    return f"PSL_DATA_USAGE_RESPONSES:{row[1]}:{question}"


def ticks(row, *handlings):
    answers = {(usage(row), f"PSL_DATA_USAGE_ONLY_{h.upper()}"): "true" for h in handlings}
    return {row: "true"} | answers


def form(answers=None, *, collects="true"):
    answers = {(ANY, ""): collects} | (answers or {})
    return Form({key: Row(*key, value, "", "") for key, value in answers.items()})


def answers(filled):
    return {key: row.value for key, row in filled.rows.items() if row.value}
