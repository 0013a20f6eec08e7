package classroom

import (
	"strconv"

	"github.com/breaker/breaker/pkg/accounts"
)

// Access says who is kept out of the pupils' site without an account from the teacher.
type Access struct {
	NoSignup bool // pupils cannot create their own accounts
	NoGuests bool // they cannot play without one
}

// Settings are the teacher's choices for a class, which its store keeps.
type Settings struct {
	Access
	Address string // of the laptop's several, the host that pupils are given; may be empty
	Restore string // differs after each restore, when an ID may stand for someone else
}

// The names of the settings are part of the store's format.
const (
	signupSetting  = "signup"
	guestsSetting  = "guests"
	addressSetting = "address"
	slipsSetting   = "slips" // where the last import put its file
)

// ReadSettings returns the class's settings. It needs no sign-in, because they hold for strangers too.
func ReadSettings(store *accounts.Store) (Settings, error) {
	kept, err := store.Settings()
	access := Access{NoSignup: kept[signupSetting] == "false", NoGuests: kept[guestsSetting] == "false"}
	return Settings{Access: access, Address: kept[addressSetting], Restore: kept[accounts.RestoreSetting]}, err
}

// AllowSignup sets whether pupils may create their own accounts.
func (c Class) AllowSignup(allowed bool) error {
	return c.SetSetting(signupSetting, strconv.FormatBool(allowed))
}

// PreferSlips turns sign-up off for a class that has a list, unless the teacher has chosen.
func (c Class) PreferSlips() error {
	kept, err := c.store.Settings()
	if err != nil || kept[signupSetting] != "" {
		return err
	}
	return c.AllowSignup(false)
}

// AllowGuests sets whether pupils may play without an account.
func (c Class) AllowGuests(allowed bool) error {
	return c.SetSetting(guestsSetting, strconv.FormatBool(allowed))
}

// ChooseAddress sets which of the computer's addresses the pupils are given.
func (c Class) ChooseAddress(host string) error { return c.SetSetting(addressSetting, host) }
