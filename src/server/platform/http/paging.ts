const DEFAULT_PAGE_SIZE = 20;

export interface Paging {
  pageNum?: number;
  pageSize?: number;
}

export interface Page<Row> {
  pageNum: number;
  totalPages: number;
  total: number;
  content: Row[];
}

/** The paging fields of a reply, and the offset and limit of its rows. */
export function paged(
  { pageNum = 1, pageSize = DEFAULT_PAGE_SIZE }: Paging,
  total: number,
): Record<'pageNum' | 'totalPages' | 'total' | 'offset' | 'limit', number> {
  return {
    pageNum,
    totalPages: Math.ceil(total / pageSize),
    total,
    offset: (pageNum - 1) * pageSize,
    limit: pageSize,
  };
}
