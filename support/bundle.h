/* How the output of `tenon embed` carries a source's folders: as headers with these names, which core turns back into
 * files while it compiles. Programs hold them, so their meaning never changes.
 *
 * A PATH starts with a top folder, whose name means nothing: "0/detail/math.h". */
#ifndef TN_SUPPORT_BUNDLE_H
#define TN_SUPPORT_BUNDLE_H

#define TN_BUNDLE_PREFIX "tenon-bundle/"

#define TN_BUNDLE_FOLDER TN_BUNDLE_PREFIX "folder/" /* and a PATH; its text is empty */
#define TN_BUNDLE_FILE TN_BUNDLE_PREFIX "file/"     /* and a PATH; its text is the file's */
#define TN_BUNDLE_LINK TN_BUNDLE_PREFIX "link/"     /* and a PATH; its text is the PATH that it leads to */
#define TN_BUNDLE_SEARCH TN_BUNDLE_PREFIX "search/" /* and a number; its text is the PATH of the next -I folder */
#define TN_BUNDLE_SOURCE TN_BUNDLE_PREFIX "source"  /* its text is the PATH of the source's folder */

#endif
