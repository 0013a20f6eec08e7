package accounts

import (
	"context"
	"database/sql/driver"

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

func (c *preparingConn) statement(ctx context.Context, query string, args []driver.NamedValue) (sqliteStmt, error) {
	if len(args) == 0 { // such as a PRAGMA, which may act as it is prepared
		return nil, driver.ErrSkip
	}
	if c.prepared[query] == nil {
		statement, err := c.PrepareContext(ctx, query)
		if err != nil {
			return nil, err
		}
		c.prepared[query] = statement.(sqliteStmt)
	}
	return c.prepared[query], nil
}

func (c *preparingConn) ExecContext(
	ctx context.Context,
	query string,
	args []driver.NamedValue,
) (driver.Result, error) {
	statement, err := c.statement(ctx, query, args)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args)
}

func (c *preparingConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	statement, err := c.statement(ctx, query, args)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args)
}

func (c *preparingConn) Close() error {
	for _, statement := range c.prepared {
		_ = statement.Close() // it repeats the error of its last run
	}
	return c.sqliteConn.Close()
}
