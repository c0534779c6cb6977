- report: bi/daily-gmv
  owner: finance
  description: GMV by channel, on the finance team's board.
  dialect: presto
  sql: SELECT dt, channel, gmv, paid_orders FROM ads.gmv_daily
