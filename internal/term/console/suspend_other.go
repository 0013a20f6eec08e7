//go:build !unix

package console

// suspend does nothing where there is no job control.
func suspend() {}
