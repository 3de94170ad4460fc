import re
from io import StringIO

from django.core.management import call_command
from openapi_spec_validator import OpenAPIV31SpecValidator

from games.api.serializers.base import Input, Output
from tests.support.api import check, document

OPERATIONS = [operation for path in document()["paths"].values() for operation in path.values()]


def test_the_document_is_valid_without_warnings():
    written = StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=written)
    assert written.getvalue().startswith("openapi: 3.1")


def test_every_request_and_answer_has_an_example_that_fits():
    for operation in OPERATIONS:
        for status, part in {"request": operation.get("requestBody", {}), **operation["responses"]}.items():
            for content in part.get("content", {}).values():
                examples = content.get("examples", {}).values()
                assert examples or status[0] in "45d", operation["operationId"]
                for example in examples:
                    check(example["value"], content["schema"])


def test_the_examples_of_new_games_start_games(ada):
    content = document()["paths"]["/api/v1/games"]["post"]["requestBody"]["content"]["application/json"]
    assert {ada.post("/games", example["value"]).status_code for example in content["examples"].values()} == {201}


def test_responses_are_open_to_new_values():
    schemas = document()["components"]["schemas"]
    assert [name for name, schema in schemas.items() if "'enum'" in str(schema) and not name.endswith("Request")] == []


def test_the_document_is_served_as_yaml_and_as_json(client):
    assert client.get("/api/v1/schema").content.startswith(b"openapi: 3.1")
    assert client.get("/api/v1/schema/?format=json").json()["paths"].keys() == document()["paths"].keys()


def test_the_docs_page_loads_nothing_from_elsewhere(client):
    page = client.get("/api/v1/docs").text
    assets = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(assets) >= 3
    assert [client.get(asset).status_code for asset in assets if asset.startswith("/static/")] == [200] * len(assets)


def test_an_independent_validator_accepts_it():
    assert list(OpenAPIV31SpecValidator(document()).iter_errors()) == []


def test_every_security_scheme_that_is_named_is_defined():
    named = {name for operation in OPERATIONS for way in operation["security"] for name in way}
    assert named == document()["components"]["securitySchemes"].keys() == {"token"}


def test_each_schema_has_a_description_of_its_own():
    descriptions = {schema["description"] for schema in document()["components"]["schemas"].values()}
    assert descriptions.isdisjoint([Output.__doc__, Input.__doc__, ""])
