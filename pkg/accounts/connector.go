package accounts

import (
	"context"
	"database/sql/driver"
	"strings"

	"modernc.org/sqlite"
)

// A connector opens SQLite's connections to a data source, and makes each keep the statements
// that it has prepared. Parsing them afresh was half of the store's work in a busy lesson.
type connector struct{ source string }

func (connector) Driver() driver.Driver { return &sqlite.Driver{} }

func (c connector) Connect(context.Context) (driver.Conn, error) {
	conn, err := c.Driver().Open(c.source)
	if err != nil {
		return nil, err
	}
	return &preparingConn{sqliteConn: conn.(sqliteConn), prepared: map[string]sqliteStmt{}}, nil
}

// A sqliteConn hides the driver's own Exec and Query, so that database/sql prepares every statement.
type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
}

type sqliteStmt interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// A preparingConn stays small, because no statement's text holds a value.
type preparingConn struct {
	sqliteConn
	prepared map[string]sqliteStmt
}

func (c *preparingConn) PrepareContext(ctx context.Context, query string) (driver.Stmt, error) {
	if !strings.Contains(query, "?") { // such as a PRAGMA, which may act as it is prepared
		return c.sqliteConn.PrepareContext(ctx, query)
	}
	if c.prepared[query] == nil {
		statement, err := c.sqliteConn.PrepareContext(ctx, query)
		if err != nil {
			return nil, err
		}
		c.prepared[query] = statement.(sqliteStmt)
	}
	return keptStmt{c.prepared[query]}, nil
}

func (c *preparingConn) Close() error {
	for _, statement := range c.prepared {
		_ = statement.Close() // it repeats the error of its last run
	}
	return c.sqliteConn.Close()
}

// A keptStmt stays open until its connection closes.
type keptStmt struct{ sqliteStmt }

func (keptStmt) Close() error { return nil }
