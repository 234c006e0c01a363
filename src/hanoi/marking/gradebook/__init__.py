"""Fills one column of the gradebook that a teacher has downloaded from their school's system.

    book = read_gradebook(Path("grades.csv"))
    column = book.column_named(book.grade_columns[0])
    filling = plan_filling(book, column, parse_out_of("10"), homework.students, homework.results)
    data = filling.as_bytes()

1. `sheet` splits a CSV file into cells, and replaces some without touching any other byte.
2. `book` finds the header and the students' rows.
3. `matching` finds each student's row, with the help of `names` and `ids`.
4. `filling` works out the grades, and says who was not found.
"""
