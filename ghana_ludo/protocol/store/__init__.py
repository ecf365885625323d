"""The keys of the page's store that browser Python uses. Others are beside their page scripts."""
