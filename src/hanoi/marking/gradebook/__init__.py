"""Fills one column of the gradebook that a teacher has downloaded from their school's system.

    book = read_gradebook(Path("grades.csv"))
    column = book.column_named(book.grade_columns[0])
    filling = plan_filling(book, column, parse_out_of("10"), homework.students, homework.results)
    data = filling.as_bytes()

1. `sheet.py` splits a CSV file into cells, and replaces some without touching any other byte.
2. `book.py` finds the header and the students' rows.
3. `matching.py` finds each student's row, with the help of `names.py` and `ids.py`.
4. `filling.py` works out the grades, and says who was not found.
"""
