- name: Trade
  description: |
    From an order to its lines, its payment and its refunds. 订单、支付与退款。
  tables:
    - ods.orders
    - dwd.paid_orders
    - ods.order_lines
    - ods.refunds
    - dwd.payments
    - dim.products

- name: Stores
  description: |
    What each store and region sells in a day. 门店与区域的每日销售。
  tables: [dws.store_daily, dim.stores, ads.revenue_report]
