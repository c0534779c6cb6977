"Nothing is known of {0}. It appears once YARN has been polled, or a run has named it.": "尚无 {0} 的信息。轮询 YARN 之后，或有运行记录提到它之后，即可查到。"
"give {0} words at most.": "最多输入 {0} 个关键词。"
"The catalog has no dataset under {0}.": "数据目录中 {0} 下没有数据集。"
