from tests.server.conftest import Served


def test_the_named_rulesets_are_listed_and_each_can_be_played(client):
    listed = client.get("/api/rulesets").json()["rulesets"]
    assert [each["name"] for each in listed] == ["classic", "blockbuster", "tournament"]
    for each in listed:
        rules = Served(client, {"game": "rampage", "rules": each["name"]}).get(route="/rules")
        assert rules == client.get("/api/rules", params={"ruleset": each["name"]}).json()
        assert (rules["ruleset"], bool(rules["rampage"]["changes"])) == (each, each["name"] != "classic")


def test_a_set_up_over_http_can_name_a_ruleset_but_no_file(client):
    for rules, reason in (("blockbustr", "blockbuster"), ("pyproject.toml", "cannot name a file")):
        setup = {"game": "rampage", "rules": rules}
        assert reason in client.post("/api/checks/setup", json={"document": setup}).json()["refusal"]
