- name: GMV
  otherNames: [成交总额, Gross merchandise value]
  subject: Trade
  owner: finance
  definition: |
    The sum of all **successful payments** on a day, in dollars, before refunds.

    - A payment counts on the day when it was made.
    - One that was refunded later still counts. Subtract the refund amount for net sales.
    - Failed payments do not count.
  sql: |
    SELECT dt, sum(gmv) AS gmv
    FROM ads.gmv_daily
    GROUP BY dt
  columns: [ads.gmv_daily.gmv]

- name: Refund amount
  otherNames: [退款金额]
  subject: After-sales
  owner: customer-service
  definition: |
    What was paid back to customers, in dollars. A refund counts on the day when it was granted.
  sql: |
    SELECT dt, sum(refunded) AS refund_amount
    FROM ads.revenue_report
    GROUP BY dt
  columns: [ads.revenue_report.refunded, ods.refunds.refund_amount]

- name: Average order value
  otherNames: [客单价, AOV]
  subject: Trade
  owner: marketing
  definition: |
    What a customer has spent, less refunds, divided by their number of orders.
  columns: [ads.customer_segments.basket]
