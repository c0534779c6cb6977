${Say.text("Where several rules match, the one with the most characters other than * and ? wins. In a tie: the most ?, the fewest *, one that names a cluster, and the alphabet.")}
