import tracemalloc

from ordering.discourse import Document, Item, Mention
from realize.salience import situations
from realize.salience.situation import occurrences


def document(*cfs):
    return Document("", tuple(Item(str(number), tuple(cf)) for number, cf in enumerate(cfs)))


def test_an_item_without_mentions_takes_roles_from_its_ranking():
    roles = [each.mention.role for each in occurrences(document("abcd"))]
    assert roles == ["subject", "object", "other", "other"]


def test_recent_mentions_are_those_of_this_sentence_and_the_last():
    last = situations(document("ab", "cd", "ea"))[-1]
    assert [each.mention.entity for each in last.recent] == list("cde")
    assert (last.antecedent.sentence, last.earlier, list(last.later)) == (0, 1, [])


def test_clauses_are_counted_on_through_empty_items_and_resumed_clauses():
    resumed = Item("1", (), mentions=tuple(Mention("a", clause=clause) for clause in (0, 1, 0)))
    text = Document("", (resumed, Item("2", ()), Item("3", ("a",))))
    assert [each.clause for each in occurrences(text)] == [0, 1, 1, 3]


def test_a_long_chain_reads_as_a_list_does():
    text = document(*"a" * 100)
    later, expected = situations(text)[9].later, occurrences(text)[10:]
    assert (len(later), later[0], later[-1]) == (90, expected[0], expected[-1])
    assert (list(later), list(later[3:50:2])) == (expected, expected[3:50:2])
    assert list(reversed(later)) == expected[::-1]


def test_memory_grows_in_line_with_the_text():
    def peak(size):
        text = document(*"a" * size)
        tracemalloc.start()
        try:
            situations(text)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(4000) < 6 * peak(1000)
