"""The quick HTML is htpy's, character for character."""

import htpy
import pytest
from htpy._attributes import attrs_string
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from fate_pwa.ui import markup

TEXT = st.text("a <>&\"'é", max_size=5)
VALUES = TEXT | TEXT.map(Markup) | st.integers(-1, 2) | st.booleans() | st.none()
ATTRIBUTES = st.builds(
    dict.__or__,
    st.dictionaries(st.sampled_from(["id", "x", "aria-label", "disabled", '"<']), VALUES),
    st.fixed_dictionaries(
        {}, optional={"class": VALUES | st.lists(TEXT | st.dictionaries(TEXT, st.booleans()), max_size=3)}
    ),
)
NODES = st.recursive(
    VALUES | st.just(htpy.span) | ATTRIBUTES.map(htpy.input),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.tuples(inner, inner)
        | inner.map(lambda node: htpy.fragment[node])
        | inner.map(lambda node: lambda: node)
        | st.builds(lambda values, node: htpy.div(values)[node], ATTRIBUTES, inner)
    ),
)


@given(st.lists(ATTRIBUTES, max_size=4))
def test_attributes_are_the_same_whatever_was_remembered_before(several):
    assert [markup.attributes(each) for each in several] == [attrs_string(each) for each in several]


@given(
    st.sampled_from([htpy.div["a"], htpy.input]),
    st.sampled_from([(), ("#a.b",)]),
    st.lists(ATTRIBUTES, max_size=2),
    st.dictionaries(st.sampled_from(["class_", "aria_label", "id", "element"]), VALUES),
)
def test_an_element_takes_attributes_in_the_same_ways(element, shorthand, several, named):
    expected = markup._htpy_call(element, *shorthand, *several, **named)
    assert markup.html(element(*shorthand, *several, **named)) == str(expected)


@given(st.lists(NODES, max_size=4))
def test_nodes_are_the_same(nodes):
    assert markup.html(htpy.p[(each for each in nodes)]) == str(htpy.p[nodes])


def test_htpy_uses_the_quick_attributes_and_true_is_not_one():
    before = sum(markup._attribute.cache_info()[:2])
    assert markup.html([htpy.b(x=1), htpy.b(x=True), htpy.b(x=0), htpy.b(x=False)]) == (
        '<b x="1"></b><b x></b><b x="0"></b><b></b>'
    )
    assert sum(markup._attribute.cache_info()[:2]) == before + 4


@pytest.mark.parametrize("child", [b"bytes", 1.5, object()])
def test_what_is_no_node_is_still_refused(child):
    with pytest.raises(TypeError):
        markup.html(htpy.p[[child]])
