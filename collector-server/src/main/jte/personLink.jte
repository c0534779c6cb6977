@param String name
<a href="${PeoplePages.href(name).toString()}">${name}</a>
