@param java.util.List<String> tags
@if(!tags.isEmpty())<div class="tag-links">@for(String tag : tags)<a class="tag" href="${NoteLinks.tagged(tag).toString()}">${tag}</a> @endfor</div>@endif
