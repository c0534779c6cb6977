"Search tables, columns and metrics, or paste an id": "搜索表、字段、指标，或粘贴 ID"
