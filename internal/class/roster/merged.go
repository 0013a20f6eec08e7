package roster

import (
	"cmp"
	"slices"

	"github.com/breaker/breaker/internal/textfile"
)

// What a workbook has that spans several cells: a heading over two columns, a header of two rows, a shared surname.

// addMergedColumns gives the columns under a merged heading its role, unless they have one of their own.
func (h *header) addMergedColumns(row textfile.Row) {
	read := h.readColumns()
	for _, span := range row.Merged {
		for r, columns := range h.columns {
			if !slices.Contains(columns, span.First) {
				continue
			}
			for i := span.First + 1; i <= min(span.Last, textfile.MaxColumns) && !slices.Contains(read, i); i++ {
				h.columns[r] = append(h.columns[r], i)
				h.joinsNames = h.joinsNames || r != Login && slices.Contains(nameRoles, r)
			}
		}
	}
}

// joinHeaderRows completes a header that has "First name" and "Surname" on a second row, under "Name".
// The blank cells of that row get the headings above them.
func joinHeaderRows(rows []textfile.Row) {
	for n := 1; n < min(len(rows), headerDepth); n++ {
		above, row := rows[n-1], &rows[n]
		if len(rolesIn(above.Cells)) < 2 || rolesIn(row.Cells)[FirstName] == nil {
			continue
		}
		cells := make([]string, max(len(above.Cells), len(row.Cells)))
		for i := range cells {
			cells[i] = cmp.Or(row.Cell(i), above.Cell(i))
		}
		row.Cells = cells
	}
}

// fillFromAbove gives a row the cells that are merged down into it.
func fillFromAbove(row *textfile.Row, above textfile.Row) {
	for _, span := range above.Merged {
		if span.LastRow < row.Line.Number || above.Cell(span.First) == "" {
			continue
		}
		for len(row.Cells) <= span.First {
			row.Cells = append(row.Cells, "")
		}
		row.Cells[span.First] = above.Cell(span.First)
		row.Merged = append(row.Merged, span)
	}
}
