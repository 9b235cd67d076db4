@Test
void averages() {
    var marks = new Marks();
    marks.add(6);
    assertEquals(6, marks.average());
    marks.add(10);
    assertEquals(8, marks.average());
}

@Test
void resets() {
    var marks = new Marks();
    marks.add(7);
    marks.reset();
    assertEquals(0, marks.average());
}
