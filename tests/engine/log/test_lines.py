import json
import zlib

from engine.log.lines import body, follow, id_of, new_header, sealed


def test_a_line_is_json_with_the_crcs_that_the_manual_describes():
    previous = "00000000"
    for line in sealed([new_header(7), body({"id": 1, "parent": 0}), body({"id": 2, "parent": 1})]):
        record = json.loads(line)
        assert record["prev"] == previous
        assert int(record["crc"], 16) == zlib.crc32(line[: line.rindex(b',"crc"')])
        previous = record["crc"]


def test_every_flipped_bit_is_seen():
    [line] = sealed([body({"id": 1, "parent": 0, "hull": 300})])
    assert id_of(line) == 1
    for at in range(len(line)):
        for bit in range(8):
            assert id_of(line[:at] + bytes([line[at] ^ 1 << bit]) + line[at + 1 :]) is None


def test_lines_follow_each_other_in_one_order_only():
    header, one, two = sealed([new_header(), body({"id": 1}), body({"id": 2})])
    assert follow([header, one, two])
    assert not follow([header, two, one])
    assert not follow([header, two])
    assert not follow([one, two])
