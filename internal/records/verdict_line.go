package records

import (
	"math"
	"strconv"
)

// AppendLine appends the row as a line of JSON, several times as fast as the
// library would. It is only for a row that holds no part of a password and no
// broken rule: all its text is then ours, and needs no escapes.
func (v *Verdict) AppendLine(line []byte) []byte {
	line = strconv.AppendInt(append(line, `{"line":`...), int64(v.Line), 10)
	line = strconv.AppendInt(append(line, `,"score":`...), int64(v.Score), 10)
	line = appendFloat(append(line, `,"guesses_log10":`...), v.GuessesLog10)
	line = appendFloat(append(line, `,"online_crack_seconds":`...), v.OnlineSeconds)
	line = appendFloat(append(line, `,"offline_crack_seconds":`...), v.OfflineSeconds)
	line = strconv.AppendBool(append(line, `,"recipe":`...), v.Recipe)
	if v.Disguise == nil {
		line = append(line, `,"disguise":null`...)
	} else {
		line = appendText(append(line, `,"disguise":`...), string(*v.Disguise))
	}
	if v.Breached == nil {
		line = append(line, `,"breached":null`...)
	} else {
		line = strconv.AppendInt(append(line, `,"breached":`...), int64(*v.Breached), 10)
	}
	line = strconv.AppendBool(append(line, `,"truncated":`...), v.Truncated)
	line = appendList(append(line, `,"patterns":`...), v.Patterns, appendPattern)
	line = appendList(append(line, `,"advice":`...), v.Advice, appendText)
	line = strconv.AppendBool(append(line, `,"strong":`...), v.Strong)
	line = strconv.AppendBool(append(line, `,"unsure":`...), v.Unsure)
	line = appendList(append(line, `,"advice_codes":`...), v.AdviceCodes, appendText)
	line = appendList(append(line, `,"broken_rules":`...), v.BrokenRules, appendText)
	return append(line, "}\n"...)
}

func appendPattern(line []byte, p pattern) []byte {
	line = appendText(append(line, `{"kind":`...), string(p.Kind))
	line = strconv.AppendInt(append(line, `,"start":`...), int64(p.Start), 10)
	line = strconv.AppendInt(append(line, `,"length":`...), int64(p.Length), 10)
	line = strconv.AppendBool(append(line, `,"reversed":`...), p.Reversed)
	line = strconv.AppendBool(append(line, `,"substituted":`...), p.Substituted)
	return append(line, '}')
}

func appendList[T any](line []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	if items == nil {
		return append(line, "null"...)
	}
	line = append(line, '[')
	for i, item := range items {
		if i > 0 {
			line = append(line, ',')
		}
		line = appendItem(line, item)
	}
	return append(line, ']')
}

func appendText[Text ~string](line []byte, text Text) []byte {
	line = append(line, '"')
	line = append(line, text...)
	return append(line, '"')
}

// appendFloat takes a number from 0 up, and spells it as the library does.
func appendFloat(line []byte, x float64) []byte {
	const smallest, largest = 1e-6, 1e21
	if x == 0 || x >= smallest && x < largest {
		return strconv.AppendFloat(line, x, 'f', -1, 64)
	}
	line = strconv.AppendFloat(line, x, 'e', -1, 64)
	if last := len(line) - 1; math.Abs(x) < smallest && line[last-1] == '0' { // 5e-07 is 5e-7
		return append(line[:last-1], line[last])
	}
	return line
}
