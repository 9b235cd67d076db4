@Test
void worksAfterAReset() {
    var marks = new Marks();
    marks.add(7);
    marks.reset();
    marks.add(4);
    assertEquals(4, marks.average());
}
