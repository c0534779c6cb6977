- name: Trade
  description: Orders, payments and refunds, and the reports on them.
  admins: [platform]
  developers: [etl, analyst]
  contacts: [finance]
  rules: [ods.*, dwd.*, dws.*_daily, ads.*]
- name: Customers
  description: Who the customers are, and what each is worth.
  admins: [marketing]
  developers: [etl]
  contacts: [customer-service]
  rules: [dim.customers, dws.customer_*, ads.*customer*, ads.call_list]
