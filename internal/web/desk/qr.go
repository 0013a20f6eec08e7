package desk

import (
	"fmt"
	"html/template"
	"strings"

	"rsc.io/qr"
)

// qrCode draws text as SVG: dark on light in both themes, with the quiet zone
// that a reader needs.
func qrCode(text string) (template.HTML, error) {
	const quietZone = 4
	code, err := qr.Encode(text, qr.M)
	if err != nil {
		return "", err
	}
	var modules strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&modules, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	const svg = `<svg class="qr" viewBox="0 0 %[1]d %[1]d" role="img" aria-label="QR code">` +
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path fill="#000" d="%[2]s"/></svg>`
	return template.HTML(fmt.Sprintf(svg, code.Size+2*quietZone, modules.String())), nil
}
