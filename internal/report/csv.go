package report

import (
	"fmt"
	"reflect"
	"strings"
)

// The columns of CSV are the keys of JSON, so that the two cannot drift apart.
func csvHeader[Record any]() (names []string) {
	for field := range reflect.TypeFor[Record]().Fields() {
		names = append(names, field.Tag.Get("json"))
	}
	return names
}

func csvRow[Record any](record Record) (cells []string) {
	for _, value := range reflect.ValueOf(record).Fields() {
		switch value = reflect.Indirect(value); value.Kind() {
		case reflect.Invalid: // null
			cells = append(cells, "")
		case reflect.String:
			cells = append(cells, asText(value.String()))
		default:
			cells = append(cells, fmt.Sprint(value))
		}
	}
	return cells
}

// asText keeps a spreadsheet from running a cell as a formula.
func asText(cell string) string {
	if strings.IndexAny(cell, "=+-@\t\r") == 0 {
		return "'" + cell
	}
	return cell
}
