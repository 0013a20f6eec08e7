// Empty is the baseline for start-up: a command that links cobra, viper and
// survey and does nothing.
package main

import (
	"os"

	"github.com/AlecAivazis/survey/v2"
	"github.com/spf13/cobra"
	"github.com/spf13/viper"
)

func main() {
	command := &cobra.Command{Use: "empty", RunE: func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		// Only so that the linker keeps the libraries.
		return survey.AskOne(&survey.Input{Message: viper.GetString(args[0])}, new(string))
	}}
	if command.Execute() != nil {
		os.Exit(1)
	}
}
