@param dev.wakeline.collector.growth.Batch batch
!{var usual = batch.usual();}
!{var remark = GrowthWords.remark(batch);}
<td class="figure">@if(!remark.isEmpty())<span class="tag ${batch.level() == null ? "" : batch.fallsShort() ? "bad" : "warn"}">${remark}</span> @endif@template.known(ShownRun.number(batch.rows()))</td>
<td class="tight muted">${GrowthWords.basis(batch)}</td>
<td class="figure">@template.known(value = usual == null ? null : Words.number(usual.rows()))</td>
<td class="tight muted">@if(usual != null)${Say.told(usual.inWords())}@endif</td>
