"<code>[hidden]</code> stands for a value that may be sensitive. Only admins see it.": "<code>[hidden]</code> 表示该值可能是敏感数据，仅管理员可见。"
"<code>[hidden]</code> stands for a sensitive value. Those are not kept, so nobody sees them here.": "<code>[hidden]</code> 表示敏感值。敏感值不会保存，任何人在这里都看不到。"
