from playwright.sync_api import expect

from tests.support import edit, rulebook_serve, write_pack

REBUILD = 120_000


def test_a_saved_edit_shows_and_a_broken_one_recovers(new_context, tmp_path):
    pack = write_pack(tmp_path, {"t.yml": "tables:\n- name: Doors\n  rows: [Locked, Ajar]\n"})
    with rulebook_serve("--no-house", "--pack", pack) as address:
        page = new_context().new_page()
        page.goto(f"{address}eldritch-world/tables/doors/")
        table = page.get_by_role("table")

        edit(pack / "t.yml", "Ajar", "Boarded up")
        expect(table).to_contain_text("Boarded up", timeout=REBUILD)

        edit(pack / "t.yml", "rows:", "rws:")
        problem = page.get_by_role("alert").filter(has_text="t.yml:3:3: unknown key 'rws'")
        expect(problem).to_be_visible(timeout=REBUILD)

        edit(pack / "t.yml", "rws: [Locked", "rows: [Bolted")
        expect(table).to_contain_text("Bolted", timeout=REBUILD)
        expect(problem).to_have_count(0)
        page.close()
